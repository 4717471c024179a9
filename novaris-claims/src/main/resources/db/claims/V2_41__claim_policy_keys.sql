-- A retry is compared with the stored content, which does not depend on its spelling.
alter table stored_claim drop column fingerprint;

-- Identifies the content of the file that the claim was imported from.
alter table stored_claim add column import_file uuid;

-- policy_key is PolicyNumber.toKey(). Unlike lower(), translate() is independent of the database's locale.
-- ClaimKeyUpgrade corrects the keys of numbers that are not ASCII.
drop index claim_by_loss;
alter table stored_claim add column policy_key varchar;
update stored_claim
set policy_key = translate(policy_number, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz');
alter table stored_claim alter column policy_key set not null;
create index claim_by_loss on stored_claim (policy_key, loss_date);
