/** The calls that the JavaScript package makes of the core. It is not API. */
@NullMarked
package io.mancala.web;

import org.jspecify.annotations.NullMarked;
