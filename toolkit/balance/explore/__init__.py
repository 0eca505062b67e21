"""Results as numbers of the rules vary."""
