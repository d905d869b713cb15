"""What word searches and bent paths share: a grid of words whose free cells may be a light."""
