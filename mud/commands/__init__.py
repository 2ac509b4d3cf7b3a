"""What can be typed. Each command stands with its name, aliases, access, usage and help."""
