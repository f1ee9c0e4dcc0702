"""Open files with an undo history, and the thread that saves them."""
