delete from used_key;
drop table outbox_cursor;
drop table no_such_table;
