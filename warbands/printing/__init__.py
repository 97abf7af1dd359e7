"""What goes on paper: rosters, the rules reference and the templates."""
