package dev.parlour.launcher.ui.screen;

import java.util.List;
import org.jline.utils.AttributedString;

/**
 * A view, drawn for one size of terminal. It holds nothing of the game's own, so it can be shown while a command runs.
 *
 * @param hints the keys that the panels take
 * @param isHolding whether the player has picked up a piece or a card
 */
record ScreenModel(Screen.Size size, List<AttributedString> panels, String hints, boolean isHolding) {}
