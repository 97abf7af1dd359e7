"""Chapter 11: warbands that live from one battle to the next, and who plays whom."""
