"""The server: transports, sessions, commands, rendering, storage and the command line."""
