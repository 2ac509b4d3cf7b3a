"""Events as people see them: terminal text, speech for a screen reader, and transcripts."""
