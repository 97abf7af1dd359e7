"""What the pages' buttons send. Each command is carried out under the campaign's lock."""
