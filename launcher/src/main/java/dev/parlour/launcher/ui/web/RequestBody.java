package dev.parlour.launcher.ui.web;

import com.fasterxml.jackson.jr.ob.JSON;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** A request's JSON object. A missing or mistyped field is rejected with HTTP 400 and a message that names it. */
final class RequestBody {
    private static final int MOST_BYTES = 64 << 10;
    private static final double FARTHEST = 1e12;

    private final Map<String, Object> fields;

    private RequestBody(Map<String, Object> fields) {
        this.fields = fields;
    }

    static RequestBody of(Context request) {
        byte[] bytes = bytes(request, MOST_BYTES);
        try {
            Map<String, Object> fields = bytes.length == 0 ? Map.of() : JSON.std.mapFrom(bytes);
            return new RequestBody(fields == null ? Map.of() : fields);
        } catch (IOException e) {
            throw new BadRequestResponse("The body is not a JSON object.");
        }
    }

    /** Reads a body up to a size limit, without trusting its Content-Length. */
    static byte[] bytes(Context request, int most) {
        try {
            byte[] bytes = request.req().getInputStream().readNBytes(most + 1);
            if (bytes.length > most) {
                String limit = most < 1 << 20 ? (most >> 10) + " KB." : (most >> 20) + " MB.";
                throw new ContentTooLargeResponse("The body is larger than the limit of " + limit);
            }
            return bytes;
        } catch (IOException e) {
            throw new BadRequestResponse("The body is truncated.");
        }
    }

    /** Returns a string field, or an empty string if it is missing. */
    String text(String name) {
        if (fields.getOrDefault(name, "") instanceof String text) {
            return text;
        }
        throw wrong(name, "a string");
    }

    /** Returns an object whose values are strings, or an empty map if it is missing. */
    Map<String, String> texts(String name) {
        if (fields.getOrDefault(name, Map.of()) instanceof Map<?, ?> map
                && map.values().stream().allMatch(String.class::isInstance)) {
            return map.entrySet().stream()
                    .collect(Collectors.toMap(
                            entry -> String.valueOf(entry.getKey()), entry -> String.valueOf(entry.getValue())));
        }
        throw wrong(name, "an object of strings");
    }

    boolean has(String name) {
        return fields.containsKey(name);
    }

    boolean flag(String name) {
        if (fields.get(name) instanceof Boolean flag) {
            return flag;
        }
        throw wrong(name, "true or false");
    }

    /** Returns an id, which is sent as text because a JavaScript number can't hold every {@code long}. */
    OptionalLong id(String name) {
        try {
            return text(name).isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text(name)));
        } catch (NumberFormatException e) {
            throw wrong(name, "an id");
        }
    }

    List<?> list(String name) {
        if (fields.getOrDefault(name, List.of()) instanceof List<?> list) {
            return list;
        }
        throw wrong(name, "a list");
    }

    double number(String name) {
        if (fields.get(name) instanceof Number number && Math.abs(number.doubleValue()) <= FARTHEST) {
            return number.doubleValue();
        }
        throw wrong(name, "a number");
    }

    int whole(String name, int least, int most) {
        if (fields.get(name) instanceof Integer number && number >= least && number <= most) {
            return number;
        }
        throw wrong(name, "a whole number from " + least + " to " + most);
    }

    int index(String name) {
        return whole(name, 0, Integer.MAX_VALUE);
    }

    static BadRequestResponse wrong(String name, String kind) {
        return new BadRequestResponse("\"" + name + "\" must be " + kind + ".");
    }
}
