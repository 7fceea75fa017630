package dev.parlour.adventure.internal.parser;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The verbs that every world understands, by meaning. The words between two bars are synonyms of each other. */
enum Verb {
    GO(
            "go, walk, run, head, goto, move to, travel, proceed, stroll, step, wander, hurry, continue|cross|follow|approach|visit"
                    + "|crawl, squeeze, wriggle, creep|slide, slither|wade"),
    CLIMB("climb, scale, clamber, ascend, shin|descend"),
    ENTER("enter, get in, get into, go in, go into, go inside|board, get on, get aboard, embark, mount, ride"),
    LEAVE("leave, exit, depart, get out, go out, escape, flee|get off, disembark, dismount"),
    BACK("back, return, retreat"),
    LOOK("look, l|peer, peek, gaze, stare|listen, hear|smell, sniff"),
    EXAMINE("examine, x, look at, inspect, study, check, view, describe, observe|watch|read, peruse, consult"
            + "|search, look in, look inside, rummage, explore|look under, look beneath|look behind|find, look for"),
    HANDLE(
            "push, press, shove|pull, tug, yank, haul, drag|move, shift|lift, raise, put up|turn, rotate, twist, crank, wind, spin"
                    + "|touch, feel, stroke, pat, pet|rub, polish, wipe, clean|knock, tap, rap|taste, lick|shake, rattle|swing"),
    TAKE("take, get, pick, pick up, grab, collect, fetch, carry, hold|steal|catch"),
    DROP("drop, put down, discard|put, place, insert, set, lay|remove, take off, doff"),
    GIVE("give, offer, hand, hand over, deliver|pay|feed|trade, swap|show, present|throw, toss, hurl"),
    USE("use, apply, try, operate"),
    OPEN("open, unlock, unseal, unwrap, unbolt, unfold"),
    WORK(
            "close, shut|lock|light, kindle, ignite|burn, set fire|turn on, switch on, activate|turn off, switch off, deactivate"
                    + "|switch, flip|extinguish, blow out, put out, douse|wear, put on, don|dig, shovel, excavate"
                    + "|tie, attach, fasten, connect, fit, hook, join|untie, detach, unfasten|fix, mend, repair|fill|empty, pour"
                    + "|draw|lower|hang|lean, prop|stamp|sign|write|type, dial|start|stop|ring|play|blow|buy, purchase|sell|wash|oil, grease|melt"),
    FORCE(
            "break, smash, crack, shatter, destroy|cut, slice, chop, snip|tear, rip|pry, prise, force, lever, pry open, prise open, force open|break open|cut open|scrape, peel"
                    + "|hit, strike, punch, bang|kick|attack, kill, fight, stab, shoot"),
    TALK("talk, speak, chat, greet, hello, hi|ask, question|tell, inform|wake, wake up, rouse, awaken|thank"),
    SAY("say, answer, reply, utter, recite, chant|whisper|shout, yell, call, call out, cry, scream"),
    COUNT("count, finish count, finish counting"),
    JUMP("jump, leap, hop|swim, dive|fly"),
    GESTURE("hide|wave|kiss, hug, embrace|pray|kneel, bow|smile, laugh, nod|whistle, hum|clap|think|point|sorry"),
    WAIT("wait, z|sleep, rest, nap|sit, sit down|lie, lie down|stand, stand up, get up|eat, bite, chew|drink, sip"),
    INVENTORY("inventory, i, inv, take inventory"),
    EXITS("exits"),
    MAP("map"),
    HINT("hint, hints, clue"),
    ABOUT("about, credits, info, version"),
    VERBOSE("verbose, brief, superbrief"),
    ANSWER("yes, y|no"),
    OOPS("oops, o"),
    /** A verb of the world's own, or none at all. */
    OTHER("");

    private static final Map<String, Verb> MEANINGS = new LinkedHashMap<>();
    private static final Map<String, List<String>> SYNONYMS = new HashMap<>();

    static {
        for (Verb verb : EnumSet.complementOf(EnumSet.of(OTHER))) {
            for (String group : verb.words.split("\\|", -1)) {
                List<String> synonyms = List.of(group.split(", ", -1));
                synonyms.forEach(word -> MEANINGS.put(word, verb));
                synonyms.forEach(word -> SYNONYMS.put(word, synonyms));
            }
        }
    }

    private final String words;

    Verb(String words) {
        this.words = words;
    }

    static Verb of(String word) {
        return MEANINGS.getOrDefault(word, OTHER);
    }

    static Set<String> allWords() {
        return Collections.unmodifiableSet(MEANINGS.keySet());
    }

    static List<String> synonymsOf(String word) {
        return SYNONYMS.getOrDefault(word, List.of());
    }

    /** Returns whether the verb's direct object is always its target and never its tool, as in "break the hammer". */
    static boolean actsOnItsObject(String word) {
        return word.matches("lock|unlock|light|burn") || of(word) == FORCE;
    }

    boolean isMovement() {
        return this == GO || this == CLIMB || this == ENTER || this == LEAVE || this == BACK;
    }
}
