"""What exists and how it changes. Takes an action and the time; returns events and changes."""
