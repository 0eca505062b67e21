"""What a nation holds, owns, may buy and pays. Every engine asks here."""
