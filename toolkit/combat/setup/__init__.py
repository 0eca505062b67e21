"""From a question to the troops that fight, in their order of loss."""
