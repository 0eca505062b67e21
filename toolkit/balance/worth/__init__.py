"""What techs and advantages are worth."""
