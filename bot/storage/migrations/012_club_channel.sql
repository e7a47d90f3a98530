-- The setting `daily_channel` becomes `club_channel`. Damaged settings are left as they are.

UPDATE servers SET preferences = json_set(
    json_remove(preferences, '$.daily_channel'),
    '$.club_channel', json_extract(preferences, '$.daily_channel')
) WHERE CASE WHEN typeof(preferences) = 'text' AND json_valid(preferences) THEN
    json_type(preferences, '$.daily_channel') = 'integer'
END;
