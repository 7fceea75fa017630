/** Opens one plugin jar and gives it a class loader. How its bytes are read is private to this package. */
@NullMarked
package dev.parlour.launcher.plugins.jar;

import org.jspecify.annotations.NullMarked;
