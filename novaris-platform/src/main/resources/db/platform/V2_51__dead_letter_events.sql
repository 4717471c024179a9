alter table stored_dead_letter add column event_id varchar default '' not null;
-- A published event starts with these 27 characters, and its id has 16 digits.
update stored_dead_letter set event_id = substring(excerpt, 28, 16) where excerpt like '{"specversion":"1.0","id":"%';
create index dead_letter_by_event on stored_dead_letter (event_id);
