-- The time until which a daily's streak can be continued, counted in the bot's time online.

ALTER TABLE dailies ADD COLUMN streak_until REAL;
