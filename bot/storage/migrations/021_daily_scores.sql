-- A daily is ranked by its decisions. Those finished before this are scored when the bot starts.

ALTER TABLE dailies ADD COLUMN marks TEXT; -- for each deal: what it lost, and the expert's result
ALTER TABLE dailies ADD COLUMN score INTEGER; -- it follows from the marks

CREATE INDEX dailies_to_score ON dailies (day) WHERE result NOT NULL AND score IS NULL;
