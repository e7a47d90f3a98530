-- While a live message is being posted anew, the id of the one that it replaces.
ALTER TABLE live_messages ADD COLUMN replaced_id INTEGER;
