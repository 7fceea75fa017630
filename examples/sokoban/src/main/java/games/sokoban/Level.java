package games.sokoban;

import java.util.List;

/** One level as its file has it. The title, the author and the comment may be empty. */
record Level(List<String> rows, String title, String author, String comment) {
    String blurb() {
        return (author.isEmpty() ? comment : "By " + author + ". " + comment).strip();
    }

    String text() {
        return String.join("\n", rows) + "\n";
    }
}
