"""Tables: private scopes where a group plays, with or without a GM."""
