/**
 * Keeps plays on disk: the save format, named saves, and the journal that every play writes as it goes. A file is only
 * ever appended to or replaced whole.
 */
@NullMarked
package dev.parlour.launcher.saves;

import org.jspecify.annotations.NullMarked;
