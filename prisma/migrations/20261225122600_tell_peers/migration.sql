-- Tells the other apps on a PostgreSQL server what has changed: see lib/db/peers.ts.
-- Only an app's own connections to a server set corner_office.app.

CREATE FUNCTION tell_peers() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  app text := current_setting('corner_office.app', true);
  changed record := coalesce(NEW, OLD);
  session_id text;
  table_id text;
BEGIN
  IF app IS NULL THEN
    RETURN NULL;
  ELSIF TG_TABLE_NAME = 'Session' THEN
    session_id := changed.id;
  ELSIF TG_ARGV[0] = 'session' THEN
    session_id := changed."sessionId";
  ELSE
    table_id := changed."tableId";
    SELECT "sessionId" INTO session_id
      FROM "Table" JOIN "Activity" ON "Activity".id = "Table"."activityId"
      WHERE "Table".id = table_id;
  END IF;
  PERFORM pg_notify('corner_office', json_build_object(
    'from', app, 'about', TG_ARGV[0], 'session', session_id, 'table', table_id
  )::text);
  RETURN NULL;
END $$;

CREATE TRIGGER tell_peers AFTER INSERT ON "Entry"
  FOR EACH ROW EXECUTE FUNCTION tell_peers('log');
CREATE TRIGGER tell_peers AFTER INSERT OR UPDATE OR DELETE ON "Bookmark"
  FOR EACH ROW EXECUTE FUNCTION tell_peers('bookmarks');
CREATE TRIGGER tell_peers AFTER UPDATE OR DELETE ON "Session"
  FOR EACH ROW EXECUTE FUNCTION tell_peers('session');
CREATE TRIGGER tell_peers AFTER INSERT OR UPDATE OR DELETE ON "Participant"
  FOR EACH ROW EXECUTE FUNCTION tell_peers('session');
CREATE TRIGGER tell_peers AFTER INSERT OR UPDATE ON "Activity"
  FOR EACH ROW EXECUTE FUNCTION tell_peers('session');
