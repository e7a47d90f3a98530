-- A server may have several open nights, since one that is only planned blocks no other.
DROP INDEX one_night_to_a_server;
