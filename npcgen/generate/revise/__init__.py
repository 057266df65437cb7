"""Changes to NPCs and plots that already exist, which leave everything else as it is."""
