"""Reading a statement into a Spec, by rules alone. reader.py names the stages."""
