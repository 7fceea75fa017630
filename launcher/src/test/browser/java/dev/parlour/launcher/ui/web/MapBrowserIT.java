package dev.parlour.launcher.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MapBrowserIT {
    /** Draws a full block of places whose ways lead anywhere but next door, and counts what can't be read. */
    private static final String TANGLE = """
            async () => {
              const places = Array.from({ length: 12 }, (_, i) => ({ id: `${i}`, name: 'Room', row: i >> 2, column: i & 3 }));
              const links = [[0, 11], [11, 0], [0, 3], [4, 7], [1, 9], [1, 5], [5, 1], [5, 6], [8, 2], [5, 5], [5]].map(
                ([from, to]) => ({ from: `${from}`, to: to?.toString(), label: 'down', rowStep: 0, columnStep: 0, locked: from === 1 }),
              );
              const map = (await import('/panels/map.js')).create({});
              document.body.replaceChildren(map.element);
              map.update({ kind: 'map', title: '', places, links });
              const all = (selector) => [...document.querySelectorAll(selector)];
              const boxes = (selector) => all(selector).map((figure) => figure.getBoundingClientRect());
              const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
              const [rooms, marks] = [boxes('.map-place > rect'), boxes('.map-label rect, .map-lock circle')];
              const hides = (way) => Array.from({ length: way.getTotalLength() - 8 }, (_, i) => way.getPointAtLength(i + 4))
                .map((point) => point.matrixTransform(way.getScreenCTM()))
                .some(({ x, y }) => rooms.some((room) => meet(room, new DOMRect(x, y))));
              return {
                detours: all('.map-detour').length,
                labels: all('.map-label').length,
                behindRooms: all('.map-detour').filter(hides).length,
                overlapping: marks.filter((mark) => [...rooms, ...marks].some((other) => other !== mark && meet(mark, other))).length,
              };
            }
            """;

    @RegisterExtension
    static final BrowserExtension browser = new BrowserExtension();

    @Test
    void waysKeepOutOfRoomsAndLabelsOffEachOther() {
        assertThat(browser.open().evaluate(TANGLE))
                .isEqualTo(Map.of("detours", 9, "labels", 11, "behindRooms", 0, "overlapping", 0));
    }

    @Test
    void buttonsKeysAndTheWheelZoom() {
        Page page = browser.open();
        page.evaluate(TANGLE);
        Locator sheet = page.locator(".map svg");
        DoubleSupplier width = () -> Double.parseDouble(sheet.getAttribute("width"));
        page.getByLabel("Reset the zoom").dispatchEvent("click");
        double fitted = width.getAsDouble();

        page.getByLabel("Zoom in").dispatchEvent("click");
        assertThat(width.getAsDouble()).isGreaterThan(fitted);
        page.locator(".map-scroller").press("Home");
        assertThat(width.getAsDouble()).isEqualTo(fitted);
        sheet.dispatchEvent("wheel", Map.of("deltaY", 120, "bubbles", true));
        assertThat(width.getAsDouble()).isLessThan(fitted);
    }
}
