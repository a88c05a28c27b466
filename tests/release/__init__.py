"""What each release offered and stored, recorded from its own commit, and the tests that hold us to it."""
