"""The ways in. Each turns bytes into lines and lines into bytes, behind `Connection`."""
