package dev.parlour.adventure.internal.world;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * An object that a player can carry, or a piece of scenery. Its texts may be empty.
 *
 * @param detail what examining it adds to the description
 * @param topics what it can be asked about, which makes it a person
 * @param teaches the word that examining it teaches, in lower case
 */
public record Thing(
        String id,
        String name,
        String description,
        String detail,
        boolean light,
        String teaches,
        Map<String, String> descriptions,
        List<Topic> topics)
        implements Named {
    private static final Pattern MALE = Pattern.compile("(?i)\\b(man|boy|mr|sir|king|father|brother)\\b");
    private static final Pattern FEMALE = Pattern.compile("(?i)\\b(woman|girl|lady|mrs|miss|queen|mother|sister)\\b");
    private static final Pattern ALL_CAPITALIZED = Pattern.compile("(?:\\p{Lu}\\S*+ ?)++");

    /** Makes a thing that never changes, and has nothing to say. */
    public Thing(String id, String name, String description, String detail, boolean light, String teaches) {
        this(id, name, description, detail, light, teaches, Map.of(), List.of());
    }

    /** Makes a thing with no secret. */
    public Thing(String id, String name, String description) {
        this(id, name, description, "", false, "");
    }

    /** Returns whether its name or its id contains a word such as "man" or "Mr". */
    public boolean isNamedAsMale() {
        return MALE.matcher(name + " " + id).find();
    }

    /** Returns whether its name or its id contains a word such as "girl" or "Mrs". */
    public boolean isNamedAsFemale() {
        return FEMALE.matcher(name + " " + id).find();
    }

    /** Returns whether it is a person with a name that takes no article: "Peter", but not "landlord" or "Bible". */
    public boolean hasProperName() {
        return topics.isEmpty()
                ? (isNamedAsMale() || isNamedAsFemale())
                        && ALL_CAPITALIZED.matcher(name).matches()
                : Character.isUpperCase(name.codePointAt(0));
    }
}
