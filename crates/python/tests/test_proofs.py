import pytest

import hackenbush as hb

ARCH = [(0, 1, "blue"), (1, 2, "red"), (2, 3, "red"), (3, 0, "blue"), (1, 3, "red")]


@pytest.mark.filterwarnings("ignore::hackenbush.ReadingWarning")
@pytest.mark.parametrize("rules", ["normal", "misere", "childish"])
def test_a_certificate_proves_what_the_solver_finds(pictures, rules):
    for picture in [*pictures[:40], ARCH, []]:
        certificate = hb.certify(picture, rules=rules)
        assert hb.verify(certificate.text) == certificate
        assert certificate.outcome == hb.outcome(picture, rules=rules)
        assert certificate.outcome == hb.outcome(certificate.drawing)
        assert certificate.value is None or certificate.value == hb.value(picture)


def test_a_false_claim_raises():
    certificate = hb.certify(ARCH)
    assert (certificate.value, hb.certify(ARCH, winner_only=True).value) == (0.25, None)
    with pytest.raises(hb.CertificateError, match="line 8: the claim does not follow"):
        hb.verify(certificate.text.replace("value 1/4", "value 1/2"))
    with pytest.raises(hb.TimeLimitError):
        hb.verify(certificate.text, time_limit=0)


def test_what_has_no_certificate_raises(tangle):
    with pytest.raises(hb.UnsupportedError, match="certificates lack"):
        hb.certify("B R^w")
    with pytest.raises(hb.TimeLimitError):
        hb.certify(tangle, time_limit=0.05)
