"""What a page is drawn from: the session, its edits and jobs, and how it is kept or shared."""
