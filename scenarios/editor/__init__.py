"""The scenario editor: a form that is drawn again, with its rules in words, at every change."""
