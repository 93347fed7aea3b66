-- The choice of pseudonyms was kept with the slides.
UPDATE "Session" SET "pseudonyms" = true WHERE "presenting" ->> 'naming' = 'pseudonyms';
