import AdminPanelSettingsOutlined from '@mui/icons-material/AdminPanelSettingsOutlined';
import ApartmentOutlined from '@mui/icons-material/ApartmentOutlined';
import ArticleOutlined from '@mui/icons-material/ArticleOutlined';
import AutoGraphOutlined from '@mui/icons-material/AutoGraphOutlined';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import HandshakeOutlined from '@mui/icons-material/HandshakeOutlined';
import ManageSearchOutlined from '@mui/icons-material/ManageSearchOutlined';
import PersonOutlined from '@mui/icons-material/PersonOutlined';
import RssFeedOutlined from '@mui/icons-material/RssFeedOutlined';
import SpaceDashboardOutlined from '@mui/icons-material/SpaceDashboardOutlined';
import StorageOutlined from '@mui/icons-material/StorageOutlined';
import SupportAgentOutlined from '@mui/icons-material/SupportAgentOutlined';
import ViewKanbanOutlined from '@mui/icons-material/ViewKanbanOutlined';
import type { MenuIconName } from '@tw/contract';

const icons: Record<string, typeof ArticleOutlined> = {
  dashboard: SpaceDashboardOutlined,
  subscribe: RssFeedOutlined,
  search: ManageSearchOutlined,
  data: StorageOutlined,
  analysis: AutoGraphOutlined,
  construction: ApartmentOutlined,
  services: HandshakeOutlined,
  account: PersonOutlined,
  desk: ViewKanbanOutlined,
  business: SupportAgentOutlined,
  curation: FactCheckOutlined,
  settings: AdminPanelSettingsOutlined,
} satisfies Record<MenuIconName, unknown>;

export function MenuIcon({ name }: { name: string | null }) {
  const Icon = icons[name ?? ''] ?? ArticleOutlined;
  return <Icon fontSize="small" />;
}
