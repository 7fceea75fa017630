package dev.parlour.core;

import dev.parlour.core.view.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a command did, and the paragraphs that tell the player so. Immutable. */
public final class Reply {

    /** What the host must do about a command. A later release may add kinds. */
    public enum Kind {
        /** The game moved on: the command is saved, and is one undo step. */
        CHANGED,
        /** Only presentation or conversation changed: the command is saved, but is no undo step. */
        NOTED,
        /** A question was answered, and nothing changed. */
        TOLD,
        /** The command could not be done, and nothing changed. */
        REFUSED
    }

    private final Kind kind;
    private final List<String> messages;

    private final boolean secret;
    private final List<Map.Entry<Integer, String>> privateMessages;
    private final @Nullable Spot spot;

    private Reply(
            Kind kind,
            List<String> messages,
            boolean secret,
            List<Map.Entry<Integer, String>> privateMessages,
            @Nullable Spot spot) {
        this.spot = spot;
        this.secret = secret;
        this.privateMessages = privateMessages;
        this.kind = Objects.requireNonNull(kind, "kind");
        this.messages = List.copyOf(messages);
    }

    /** Returns a reply of any kind, for messages that are gathered in a list. */
    public static Reply of(Kind kind, List<String> messages) {
        return new Reply(kind, messages, false, List.of(), null);
    }

    /** Says that the game moved on. */
    public static Reply changed(String... messages) {
        return of(Kind.CHANGED, List.of(messages));
    }

    /** Says that only presentation or conversation changed, such as an overlay or a first hint. */
    public static Reply noted(String... messages) {
        return of(Kind.NOTED, List.of(messages));
    }

    /** Answers a question. The state must be as it was. */
    public static Reply told(String... messages) {
        return of(Kind.TOLD, List.of(messages));
    }

    /** Says why not, and what to do instead. The state must be as it was. */
    public static Reply refused(String reason) {
        return of(Kind.REFUSED, List.of(reason));
    }

    /**
     * Returns a copy whose line and {@link #messages} only the player who moved may read, as when cards are passed face
     * down. The others learn only that there was a move.
     *
     * @since API 2
     */
    public Reply secret() {
        return new Reply(kind, messages, true, privateMessages, spot);
    }

    /**
     * Returns a copy with a paragraph for one player alone, such as the card that they drew.
     *
     * @param player counted from 0, as in {@link TurnBased#players}
     * @since API 2
     */
    public Reply withMessageFor(int player, String message) {
        List<Map.Entry<Integer, String>> all = new ArrayList<>(privateMessages);
        all.add(Map.entry(player, message));
        return new Reply(kind, messages, secret, all, spot);
    }

    /**
     * Returns a copy that has the page and the full screen bring a point of the view's scene into sight, and mark it.
     * That changes no state, so a reply of any kind may point. A {@link #secret} one is shown without its spot.
     *
     * @throws IllegalArgumentException unless each number is finite
     * @since API 2
     */
    public Reply pointingAt(double x, double y, double z) {
        return new Reply(kind, messages, secret, privateMessages, Spot.of(x, y, z));
    }

    /**
     * Returns the point of the scene that it is about, if any.
     *
     * @since API 2
     */
    public Optional<Spot> spot() {
        return Optional.ofNullable(spot);
    }

    /**
     * Returns whether only the player who moved may read the line and the {@link #messages}.
     *
     * @since API 2
     */
    public boolean isSecret() {
        return secret;
    }

    /**
     * Returns the paragraphs that are for one player alone.
     *
     * @since API 2
     */
    public List<String> messagesFor(int player) {
        return privateMessages.stream()
                .filter(message -> message.getKey() == player)
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Returns what the command did. */
    public Kind kind() {
        return kind;
    }

    /** Returns the paragraphs for the player. */
    public List<String> messages() {
        return messages;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Reply that
                && kind == that.kind
                && messages.equals(that.messages)
                && secret == that.secret
                && privateMessages.equals(that.privateMessages)
                && Objects.equals(spot, that.spot);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, messages, secret, privateMessages, spot);
    }

    @Override
    public String toString() {
        return kind
                + (secret ? " in secret " : " ")
                + messages
                + (privateMessages.isEmpty() ? "" : " " + privateMessages)
                + (spot == null ? "" : " at " + spot);
    }
}
