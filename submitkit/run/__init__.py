"""Running the user's code, always in other processes and always under the launcher."""
