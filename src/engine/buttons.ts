/** The up button's bit in a mask. */
export const UP = 1;
/** The down button's bit in a mask. */
export const DOWN = 2;
/** The left button's bit in a mask. */
export const LEFT = 4;
/** The right button's bit in a mask. */
export const RIGHT = 8;
/** The main action button's bit in a mask. */
export const A = 16;
/** The second action button's bit in a mask. A game may use ten more bits, up to 32768. */
export const B = 32;

/** Every one of a mask's 16 buttons. */
export const ALL_BUTTONS = 0xffff;
