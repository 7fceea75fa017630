package dev.parlour.launcher;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * A public type, or a member that a public type adds to its supertypes, as the compiler reads it from source.
 *
 * @param signature the binary name of the type, then any member's name and the simple names of its parameter types
 * @param since the {@code @since} tag of the member, or else of the nearest type around it that has one
 */
record ApiMember(String signature, boolean isType, String javadoc, String since) {
    private static final Pattern SINCE = Pattern.compile("@since (.*)");

    static String signature(String type, String member, Stream<String> parameterTypes) {
        return type + "#" + member + parameterTypes.collect(joining(",", "(", ")"));
    }

    /** Returns a type and all that is public in it. */
    static List<ApiMember> allIn(TypeElement type, String outerSince, Elements elements, Types types) {
        String name = elements.getBinaryName(type).toString();
        ApiMember self = of(name, type, outerSince, elements);
        List<ApiMember> all = new ArrayList<>(List.of(self));
        for (Element member : type.getEnclosedElements()) {
            boolean isPublic = member.getModifiers().contains(Modifier.PUBLIC)
                    || member.getModifiers().contains(Modifier.PROTECTED);
            if (!isPublic || member.getAnnotation(Override.class) != null) {
                continue;
            }
            if (member instanceof TypeElement nested) {
                all.addAll(allIn(nested, self.since, elements, types));
            } else if (!(member instanceof ExecutableElement method)) {
                all.add(of(name + "#" + member.getSimpleName(), member, self.since, elements));
            } else if (!method.toString().matches("values\\(\\)|valueOf\\(java.lang.String\\)")) {
                Stream<String> parameters = method.getParameters().stream()
                        .map(parameter -> types.erasure(parameter.asType()).toString())
                        .map(parameter -> parameter.replace("...", "[]").replaceFirst(".*[. ]", ""));
                all.add(of(
                        signature(name, method.getSimpleName().toString(), parameters), member, self.since, elements));
            }
        }
        return all;
    }

    private static ApiMember of(String signature, Element element, String outerSince, Elements elements) {
        String javadoc = Objects.toString(elements.getDocComment(element), "");
        Matcher since = SINCE.matcher(javadoc);
        return new ApiMember(
                signature,
                element instanceof TypeElement,
                javadoc,
                since.find() ? since.group(1).strip() : outerSince);
    }
}
