@import org.novaris.api.claim.Claim
@import org.novaris.web.console.page.Formats
@param Claim claim
@template.part.property("Loss date", Formats.formatDate(claim.lossDate()))
@template.part.property("Notice date", Formats.formatDate(claim.noticeDate()))
@template.part.property("Cause", claim.cause())
@template.part.property("Reference", claim.reference())
@template.part.property("Reported by", claim.submittedBy())
