"""From a game file to rule data, one topic a file. `translate` calls them in order."""
