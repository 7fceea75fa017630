package dev.parlour.core;

import dev.parlour.core.view.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result of running a {@link Command}: whether it changed the state, and the messages for the player. Each message
 * is shown as a paragraph. Instances are immutable.
 */
public final class Reply {

    /**
     * What a command did, which decides whether it is saved and whether it can be undone. A later release may add
     * kinds.
     */
    public enum Kind {
        /** The command made a move. It is saved, and is one undo step. */
        CHANGED,
        /** The command changed only the display or a conversation. It is saved, but is not an undo step. */
        NOTED,
        /** The command answered a question, and changed nothing. */
        TOLD,
        /** The command was rejected, and changed nothing. */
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

    /** Returns a reply of the given kind with a list of messages. */
    public static Reply of(Kind kind, List<String> messages) {
        return new Reply(kind, messages, false, List.of(), null);
    }

    /** Returns a reply for a command that made a move. */
    public static Reply changed(String... messages) {
        return of(Kind.CHANGED, List.of(messages));
    }

    /** Returns a reply for a command that changed only the display or a conversation, such as switching an overlay. */
    public static Reply noted(String... messages) {
        return of(Kind.NOTED, List.of(messages));
    }

    /** Returns a reply that answers a question. The command must not have modified the state. */
    public static Reply told(String... messages) {
        return of(Kind.TOLD, List.of(messages));
    }

    /**
     * Returns a reply that rejects the command. The reason should say what to do instead, and the command must not have
     * modified the state.
     */
    public static Reply refused(String reason) {
        return of(Kind.REFUSED, List.of(reason));
    }

    /**
     * Returns a copy whose command line and {@link #messages} are shown only to the player who moved. The other players
     * see only that a move was made.
     *
     * @since API 2
     */
    public Reply secret() {
        return new Reply(kind, messages, true, privateMessages, spot);
    }

    /**
     * Returns a copy with a private message for one player, such as the card that they drew.
     *
     * @param player an index into {@link TurnBased#players}
     * @since API 2
     */
    public Reply withMessageFor(int player, String message) {
        List<Map.Entry<Integer, String>> all = new ArrayList<>(privateMessages);
        all.add(Map.entry(player, message));
        return new Reply(kind, messages, secret, all, spot);
    }

    /**
     * Returns a copy that highlights a point in the view's {@link dev.parlour.core.view.Scene}. The web page and the
     * full-screen terminal move the point into view. This does not change the state, so any kind of reply can use it,
     * but it is ignored in a {@linkplain #secret secret} reply.
     *
     * @throws IllegalArgumentException if a coordinate is not finite
     * @since API 2
     */
    public Reply pointingAt(double x, double y, double z) {
        return new Reply(kind, messages, secret, privateMessages, Spot.of(x, y, z));
    }

    /**
     * Returns the point given to {@link #pointingAt}, if any.
     *
     * @since API 2
     */
    public Optional<Spot> spot() {
        return Optional.ofNullable(spot);
    }

    /**
     * Returns whether this reply is {@linkplain #secret secret}.
     *
     * @since API 2
     */
    public boolean isSecret() {
        return secret;
    }

    /**
     * Returns the {@linkplain #withMessageFor private messages} for one player.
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

    /** Returns the messages, not including private ones. */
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
