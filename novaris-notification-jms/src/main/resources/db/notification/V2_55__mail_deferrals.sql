alter table stored_mail add column deferral_count integer default 0 not null;
alter table stored_mail add constraint mail_deferral_count check (deferral_count >= 0);
