"""Saved questions: their answers, checks on them, and what an edit moves."""
