package dev.parlour.launcher.ui.web;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterModifier;
import com.fasterxml.jackson.jr.ob.api.ValueWriter;
import com.fasterxml.jackson.jr.ob.impl.JSONWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Serializes records for the page. Enums are written in lower case, and null components are omitted. */
final class PageJson {
    private static final JSON MAPPER = JSON.builder()
            .register(new JacksonJrExtension() {
                @Override
                protected void register(ExtensionContext context) {
                    context.insertModifier(new LowerCaseEnums());
                }
            })
            .build();

    private PageJson() {}

    static byte[] bytes(Object value) {
        try {
            return MAPPER.asBytes(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class LowerCaseEnums extends ReaderWriterModifier implements ValueWriter {
        @Override
        public @Nullable ValueWriter overrideStandardValueWriter(JSONWriter writer, Class<?> type, int standardType) {
            return type.isEnum() ? this : null;
        }

        @Override
        public void writeValue(JSONWriter writer, JsonGenerator out, Object value) throws IOException {
            out.writeString(((Enum<?>) value).name().toLowerCase(Locale.ROOT));
        }

        @Override
        public Class<?> valueType() {
            return Enum.class;
        }
    }
}
