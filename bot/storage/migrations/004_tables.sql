-- Where a table is, what it is part of, and who is waiting for what at it.

ALTER TABLE games ADD COLUMN base_rules TEXT;  -- what rules_name meant, written as rules is
ALTER TABLE games ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN tournament INTEGER;
ALTER TABLE games ADD COLUMN round INTEGER;
ALTER TABLE games ADD COLUMN final INTEGER;
CREATE INDEX games_by_tournament ON games (tournament, round) WHERE tournament IS NOT NULL;
