-- A row records a restore that no server has handled yet. RestoreMarker runs this script too, on an older schema.
create table if not exists restore_marker (
    highest_logged_number bigint not null
);
