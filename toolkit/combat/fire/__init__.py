"""Who fires what, at whom and when, as the rules decide it."""
