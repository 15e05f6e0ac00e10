"""A game in progress, and the choices that start one."""
